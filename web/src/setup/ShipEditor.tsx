import type { Enlisted, Entrant, Muster, Pick } from "../server/wire";
import { IconButton } from "../ui/Icon";
import { Silhouette } from "../ui/Silhouette";

const LONGEST_NAME = 60;

interface Props {
  entrant: Entrant;
  enlisted: Enlisted;
  muster: Muster;
  choosesCrew: boolean;
  onChange: (entrant: Entrant) => void;
  onRemove?: () => void;
}

export function ShipEditor({ entrant, enlisted, muster, choosesCrew, onChange, onRemove }: Props) {
  const hull = muster.hulls.find(({ id }) => id === enlisted.hull);
  const [least, most] = muster.skill_range;
  const levels = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  // The latest edits lie over the last verdict, which may not have caught up with them.
  const crew = enlisted.crew.map(({ skills }, seat) => ({ ...skills, ...entrant.crew[seat] }));
  const setSkill = (seat: number, skill: string, level: number) =>
    onChange({ ...entrant, crew: crew.with(seat, { ...crew[seat], [skill]: level }) });

  return (
    <li class="entrant">
      <Silhouette art={hull?.art} />
      <div>
        <input
          aria-label="Ship's name"
          maxLength={LONGEST_NAME}
          placeholder={enlisted.name}
          value={entrant.name}
          onInput={({ currentTarget }) => onChange({ ...entrant, name: currentTarget.value })}
        />
        <p class="hint">
          <b>
            {hull?.name}, {enlisted.points} points.
          </b>{" "}
          {hull?.description}
        </p>
      </div>
      {onRemove && <IconButton icon="trash" label={`Remove ${enlisted.name}`} onClick={onRemove} />}
      {choosesCrew && (
        <div class="crew">
          {muster.named_crews.length > 0 && (
            <NamedCrew entrant={entrant} crews={muster.named_crews} onChange={onChange} />
          )}
          {enlisted.crew.flatMap(({ name, skills }, seat) =>
            Object.keys(skills).map((skill) => (
              <label key={`${seat}-${skill}`}>
                {name}’s {skill}
                <select
                  value={crew[seat]?.[skill]}
                  onChange={({ currentTarget }) =>
                    setSkill(seat, skill, Number(currentTarget.value))
                  }
                >
                  {levels.map((level) => (
                    <option key={level}>{level}</option>
                  ))}
                </select>
              </label>
            )),
          )}
        </div>
      )}
    </li>
  );
}

interface NamedCrewProps {
  entrant: Entrant;
  crews: Pick[];
  onChange: (entrant: Entrant) => void;
}

function NamedCrew({ entrant, crews, onChange }: NamedCrewProps) {
  // A scenario file may give a crew's printed name, in any letter case.
  const given = entrant.crewed_by.toLowerCase();
  const chosen = crews.find(({ id, name }) => id === given || name.toLowerCase() === given);
  return (
    <label class="named">
      Named crew
      <select
        value={chosen?.id ?? ""}
        // Skills that were set before would overrule the crew's.
        onChange={({ currentTarget }) =>
          onChange({ ...entrant, crewed_by: currentTarget.value, skill: null, crew: [] })
        }
      >
        <option value="">The ship’s usual crew</option>
        {crews.map(({ id, name, description }) => (
          <option key={id} value={id}>
            {name}: {description}
          </option>
        ))}
      </select>
    </label>
  );
}
