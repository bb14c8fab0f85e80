"""Every type that the page sends or is sent. `npm run types` writes them out for it."""

from starhex._lab.menu import Knob, Menu
from starhex._server import messages, spreadsheets, tabletop
from starhex._server.lab.messages import JobView
from starhex._shipyard import Assessment, Opened, Stock

ON_THE_WIRE = (
    *messages.ON_THE_WIRE,
    Stock,
    Opened,
    Assessment,
    *spreadsheets.ON_THE_WIRE,
    *tabletop.ON_THE_WIRE,
)
# Apart, since the lab has a Table of its own.
ON_THE_LAB_WIRE = (Menu, Knob, JobView)
