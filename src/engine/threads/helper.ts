import { parentPort } from 'node:worker_threads';
import type { Task } from '../../core/crew';
import { CORE_TASKS } from '../../core/tasks';
import { DATA_TASKS } from '../../data/tasks';
import { type Order, workShift } from './shift';

const TASKS: Task<unknown, unknown>[] = [...CORE_TASKS, ...DATA_TASKS];

parentPort?.on('message', (order: Order) => {
  const task = TASKS.find(({ name }) => name === order.task);
  if (!task) throw new Error(`Helper threads do not know the task "${order.task}".`);
  parentPort?.postMessage(workShift(task, order));
});
