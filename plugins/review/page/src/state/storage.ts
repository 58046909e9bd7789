// A browser may refuse storage, and may share it among all pages on a disk. So nothing here throws,
// and nothing that is read is trusted.

export function readStored(key: string): Record<string, unknown> | undefined {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    return isRecord(found) ? found : undefined;
  } catch {
    return undefined;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Whether it was kept. */
export function store(key: string, what: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(what));
    return true;
  } catch {
    return false;
  }
}

export function isRecord(what: unknown): what is Record<string, unknown> {
  return typeof what === 'object' && what !== null && !Array.isArray(what);
}
