import { labelTask } from './labelling/label-task';
import { overlapTask } from './weights/overlap-task';

/** The core's work that helper threads can share. */
export const CORE_TASKS = [labelTask, overlapTask];
