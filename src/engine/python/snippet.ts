import { kindOf, type Plan } from './plan';
import { lines, literal } from './source-text';
import { newSplitter, splitterClass, splitterImports } from './splitter-class';

/** Loads the file, and gives X, y, weights and cv. */
export function snippet({ path, library, facts, cv, meta, classes }: Plan): string {
  const [model, dummy] = ['HistGradientBoosting', 'Dummy'].map((name) => name + kindOf(classes));
  const fits = facts.prices.close !== undefined;
  return lines(
    splitterImports(cv),
    'import numpy as np',
    library.imports,
    fits &&
      lines(
        `from sklearn.dummy import ${dummy}`,
        `from sklearn.ensemble import ${model}`,
        'from sklearn.model_selection import cross_val_score',
      ),
    '\n',
    splitterClass(cv),
    '\n',
    `PATH = ${literal(path)}`,
    library.load(facts),
    '',
    '# Add your features to `bars` here, while it still has every bar.',
    '',
    '# The label columns look ahead, so none of them goes into X.',
    library.select(facts, meta),
    `y = data["label"].to_numpy()${classes.length > 0 ? '.astype(int)' : ''}`,
    'weights = data["label_weight"].to_numpy() / data["label_weight"].mean()',
    newSplitter(cv, 'data["label_start"]', 'data["label_stop"]'),
    '',
    fits &&
      lines(
        `model = ${model}(early_stopping=False)  # That would validate on shuffled rows.`,
        `for name, each in {"model": model, "no skill": ${dummy}()}.items():`,
        '    scores = cross_val_score(each, X, y, cv=cv, params={"sample_weight": weights})',
        `    print(f"{name}: ${classes.length > 0 ? 'accuracy' : 'R squared'} {scores.mean():.3f}, by split {scores.round(3)}")`,
        '',
      ),
  );
}
