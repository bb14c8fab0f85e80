import { Switch } from "../../ui/Switch";
import { useTable } from "../table";

export function StandingOrders() {
  const table = useTable();
  const { orders, side } = table.latest;
  return (
    <div class="panel">
      <p class="hint">
        {orders.length
          ? `While a standing order is on, ${table.people.me.value ? "you" : table.sideName(side)} will not be asked that question.`
          : "This side has no standing orders."}
      </p>
      {orders.map(({ id, label, description, on }) => (
        <Switch
          key={id}
          label={label}
          on={on}
          onToggle={(on) => table.command({ type: "order", side, order: id, on })}
        >
          {description}
        </Switch>
      ))}
    </div>
  );
}
