import { computed, signal } from "@preact/signals";
import { HOST } from "../../links/keyring";
import type { Company, Presence } from "../../server/wire";

/** Who has a seat at the battle. There is nobody until it has had a guest. */
export class People {
  readonly company = signal<Company | null>(null);
  readonly me = computed(() => this.find(this.company.value?.you));
  readonly all = computed(() => this.company.value?.people ?? []);

  find(id: string | undefined): Presence | undefined {
    return this.all.value.find((person) => person.id === id);
  }

  /** As it would stand in the middle of a sentence. */
  name(id: string): string {
    if (id === this.me.value?.id) return "you";
    return id === HOST ? "the host" : (this.find(id)?.name ?? "someone who has left");
  }

  on(side: string): Presence[] {
    return this.all.value.filter(({ sides }) => sides.includes(side));
  }

  /** How another side shares its ships out is its own affair, unless it is only one person. */
  owners(ship: string, side: string): Presence[] {
    const people = this.on(side);
    return people.length > 1 ? people.filter(({ ships }) => ships?.includes(ship)) : people;
  }
}
