import type { RecordSheet } from "../../server/wire";
import { grouped } from "../../ui/grouped";

/** The bots that a ship or a seat can be handed to. */
export const STAND_INS = { cadet: "Cadet", ace: "Ace" };

/** Each ship, followed by any that it carries. */
export function inFlights(sheets: RecordSheet[]) {
  const carriersFirst = sheets.toSorted((a, b) => Number(!!a.carrier) - Number(!!b.carrier));
  const flights = grouped(carriersFirst, ({ piece, carrier }) => carrier ?? piece);
  return [...flights.values()].flatMap((flight) =>
    flight.map((sheet, index) => ({ sheet, carried: index > 0 })),
  );
}
