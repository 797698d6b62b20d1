import { it } from 'mocha';

type Step = (title: string, action: () => Promise<unknown>) => void;

/** One test whose steps build on each other, so that it can run alone. A failure names its step. */
export function story(title: string, tell: (step: Step) => void): void {
  const steps: Parameters<Step>[] = [];
  tell((...step) => void steps.push(step));
  it(title, async () => {
    for (const [name, action] of steps) {
      await action().catch((error) => {
        throw Object.assign(error, { message: `In the step "${name}": ${error.message}` });
      });
    }
  });
}
