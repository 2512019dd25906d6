let answer: Promise<boolean> | undefined;

/** Resolves to whether the browser will keep what is stored when short of space. Once a visit, as some ask the user. */
export function askToPersist(): Promise<boolean> {
  answer ??= (async () => (await navigator.storage.persisted()) || navigator.storage.persist())().catch(() => false);
  return answer;
}
