/** Versioned records in localStorage. One that is damaged or of another version is as none. */

export function recall<T>(name: string, version: number): T | undefined {
  try {
    const record = JSON.parse(localStorage.getItem(name) ?? "null");
    return record?.version === version ? record.value : undefined;
  } catch {
    return undefined;
  }
}

export function recallAll<T>(prefix: string, version: number): T[] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  return names.flatMap((name) => recall<T>(name, version) ?? []);
}

/** With no value, it is removed. False if the browser refused, as it does when it is full. */
export function remember<T>(name: string, version: number, value: T | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}
