import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { Workbench } from './workbench';

/**
 * One editor for all the tests of a file, with the options of `Workbench.open`.
 * A CSP violation or an uncaught error fails the test in which it happened, and a failed test leaves a screenshot.
 */
export function useEditor(options = {}) {
  const editor = new Workbench();
  beforeAll(() => editor.open({ vsix: inject('vsix'), ...options }));
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await editor.screenshot(`failed ${task.name}`);
    expect(editor.faults.splice(0)).toEqual([]);
  });
  afterAll(() => editor.close());
  return editor;
}
