const PATIENCE_MS = 250;

/**
 * Folds a burst of calls into as few runs of `work` as keep up with it. A quick run is left to finish, or a moving
 * slider would never see a picture; a slow one is overtaken, and its requests are superseded. `work` must not fail.
 */
export function paced(work: () => Promise<unknown>): () => void {
  let young: Promise<unknown> | undefined;
  let again = false;
  const run = () => {
    again = young !== undefined;
    young ??= Promise.race([work(), new Promise((done) => setTimeout(done, PATIENCE_MS))]).then(() => {
      young = undefined;
      if (again) run();
    });
  };
  return run;
}
