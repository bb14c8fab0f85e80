"""Every type that the page sends or is sent. `npm run types` writes them out for it."""

from starhex._lab.menu import Knob, Menu
from starhex._saves import Recording
from starhex._server import messages, spreadsheets, tabletop
from starhex._server.access import routes as access
from starhex._server.campaigns import messages as campaigns
from starhex._server.lab.messages import JobView
from starhex._server.playing import invitations
from starhex._server.playing import messages as playing
from starhex._server.playing.hosts_seat import HostsSeat
from starhex._shipyard import Assessment, Opened, Stock

ON_THE_WIRE = (
    *messages.ON_THE_WIRE,
    *playing.ON_THE_WIRE,
    *invitations.ON_THE_WIRE,
    *access.ON_THE_WIRE,
    *campaigns.ON_THE_WIRE,
    HostsSeat,
    Recording,
    Stock,
    Opened,
    Assessment,
    *spreadsheets.ON_THE_WIRE,
    *tabletop.ON_THE_WIRE,
)
# Apart, since the lab has a Table of its own.
ON_THE_LAB_WIRE = (Menu, Knob, JobView)
