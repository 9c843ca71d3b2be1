import path from 'node:path';
import { condaEnvironment } from './programs';

const PACKAGES = 'python=3.12 polars numba scipy pandas pyarrow scikit-learn py-xgboost-cpu lightgbm'.split(' ');

/** The path of a Python that has the libraries our users work with. */
export async function findPython() {
  if (process.env.QUANTLABEL_PYTHON) return process.env.QUANTLABEL_PYTHON;
  const prefix = await condaEnvironment('python', PACKAGES, 'QUANTLABEL_PYTHON');
  return path.join(prefix, process.platform === 'win32' ? 'python.exe' : 'bin/python');
}
