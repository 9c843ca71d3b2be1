"""Runs generated scripts and notebooks, and looks at what they made: probes.py JOBS, with JOBS as in python.ts."""

import contextlib
import io
import json
import sys
import warnings
from pathlib import Path

import numpy as np

warnings.simplefilter("error")


def run(program, until=None):
    """The program's variables, as they are before the text `until` or at its end. `printed` is its output."""
    source = Path(program).read_text()
    if program.endswith(".ipynb"):
        cells = json.loads(source)["cells"]
        source = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    names, printed = {}, io.StringIO()
    with contextlib.chdir(Path(program).parent), contextlib.redirect_stdout(printed):
        exec(compile(source[: source.index(until)] if until else source, program, "exec"), names)
    return {**names, "printed": printed.getvalue()}


def output(program):
    return run(program)["printed"]


def inputs(program):
    """What a snippet hands to scikit-learn. Splits are in rows of `bars`."""
    names = run(program, until="\nmodel = ")
    rows = np.flatnonzero(~np.isnan(names["bars"]["label"].to_numpy().astype(float)))
    cv, X = names["cv"], names["X"]
    return {
        "columns": list(X.columns),
        "firstRow": np.asarray(X.to_numpy()[0], float).tolist(),
        "y": names["y"].tolist(),
        "weights": names["weights"].tolist(),
        "count": cv.get_n_splits(),
        "splits": [{"train": rows[train].tolist(), "test": rows[test].tolist()} for train, test in cv.split(X)],
    }


def features(program):
    """A notebook's features, by name. What is not a number is None."""
    table = run(program, until="class PurgedSplit")["features"]
    values = table.to_numpy().astype(float)
    return dict(zip(table.columns, np.where(np.isfinite(values), values, None).T.tolist()))


def purged_and_shuffled(program):
    """The AUC of one forest on a notebook's X and y, under its own splitter and under a shuffled one."""
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.model_selection import KFold, cross_val_score

    names = run(program, until="\nmodel = ")
    forest = RandomForestClassifier(20, max_features=3, random_state=1)
    splitters = names["cv"], KFold(5, shuffle=True, random_state=1)
    return [cross_val_score(forest, names["X"], names["y"], cv=cv, scoring="roc_auc").mean() for cv in splitters]


if __name__ == "__main__":
    json.dump([globals()[job["probe"]](job["program"]) for job in json.loads(sys.argv[1])], sys.stdout)
