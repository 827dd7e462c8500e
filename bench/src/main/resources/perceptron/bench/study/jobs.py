"""The peers' side of `perceptron bench --jobs`: `jobs.py warm|process ACTION ESTIMATOR FILE`.

`warm` prints the mean time of the action in milliseconds, and saves the model that it needs.
`process` does the whole job once, from the file, and is timed from outside. So each function
imports only what a user's script would.
"""

import itertools
import pickle
import sys
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

# Jobs.java has these three numbers too.
EPOCHS = 10
BATCH_ROWS = 100
REPEATS = 20


def estimator(name: str, epochs: int = EPOCHS) -> Any:
    from sklearn.linear_model import Perceptron, SGDClassifier

    shared = {"max_iter": epochs, "tol": None, "n_jobs": -1}
    steps = {"penalty": None, "eta0": 1, "loss": "hinge", "learning_rate": "constant"}
    others: dict[str, dict[str, Any]] = {
        "margin": {},
        "averaged": {"loss": "perceptron", "average": True},
        "averaged-in-order": {"loss": "perceptron", "average": True, "shuffle": False},
        "pa": {"learning_rate": "pa1", "eta0": 1e300},
        "pa1": {"learning_rate": "pa1"},
        "pa2": {"learning_rate": "pa2"},
    }
    if name in others:
        return SGDClassifier(**shared | steps | others[name])
    if name == "standardized":
        return standardized(estimator("classic"))
    weights = "balanced" if name == "balanced" else None
    return Perceptron(**shared, shuffle=name == "shuffled", class_weight=weights)


def standardized(model: Any) -> Any:
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import StandardScaler

    return Pipeline([("scale", StandardScaler()), ("model", model)])


def read(path: str) -> tuple[Any, Any]:
    if path.endswith(".libsvm"):
        from sklearn.datasets import load_svmlight_file

        x, y = load_svmlight_file(path)
        # Its own estimators take no other indices.
        x.indices, x.indptr = x.indices.astype("int32"), x.indptr.astype("int32")
        return x, y
    import pandas as pd

    if path.endswith(".arff"):
        from scipy.io.arff import loadarff

        table = pd.DataFrame(loadarff(path)[0]).astype({"y": int})
    else:
        table = pd.read_csv(path)
    y = table.pop("y").to_numpy()
    if path.endswith(".text.csv"):
        from sklearn.feature_extraction.text import CountVectorizer

        return CountVectorizer(binary=True).fit_transform(table["text"]), y
    if path.endswith(".categories.csv"):
        from sklearn.preprocessing import OneHotEncoder

        return OneHotEncoder().fit_transform(table), y
    return table.to_numpy(), y


def tune(name: str, x: Any, y: Any) -> object:
    from sklearn.model_selection import GridSearchCV
    from sklearn.preprocessing import StandardScaler

    grid = {"scale": ["passthrough", StandardScaler()], "model__eta0": [1, 0.001, 0.03]}
    return GridSearchCV(standardized(estimator(name)), grid, cv=5, refit=False).fit(x, y)


def compare(x: Any, y: Any) -> object:
    return [
        estimator(name).set_params(random_state=seed).fit(x, y).score(x, y)
        for name in ("shuffled", "averaged")
        for seed in range(REPEATS)
    ]


def stream(path: str) -> object:
    """Ours reads the file three times too: for its classes, to train, and to count errors."""
    import pandas as pd

    def chunks() -> Iterator[tuple[Any, Any]]:
        for chunk in pd.read_csv(path, chunksize=10_000):
            y = chunk.pop("y").to_numpy()
            yield chunk.to_numpy(), y

    classes = pd.read_csv(path, usecols=["y"])["y"].unique()
    model = estimator("classic")
    for x, y in chunks():
        model.partial_fit(x, y, classes=classes)
    return sum((model.predict(x) != y).sum() for x, y in chunks())


def batches(x: Any, y: Any) -> object:
    model = estimator("classic")
    for top in range(0, len(y), BATCH_ROWS):
        part = slice(top, top + BATCH_ROWS)
        model.partial_fit(x[part], y[part], classes=None if top else sorted(set(y[part])))
    return model


def evaluate(model: Any, x: Any, y: Any) -> object:
    from sklearn.metrics import confusion_matrix

    return confusion_matrix(y, model.predict(x))


def actions(name: str, x: Any, y: Any, model: Any) -> dict[str, Callable[[], object]]:
    rows = itertools.cycle([slice(row, row + 1) for row in range(BATCH_ROWS)])

    def learn_row() -> object:
        row = next(rows)
        return model.partial_fit(x[row], y[row])

    return {
        "fit": lambda: estimator(name).fit(x, y),
        "tune": lambda: tune(name, x, y),
        "compare": lambda: compare(x, y),
        "batches": lambda: batches(x, y),
        "learn-row": learn_row,
        "predict": lambda: model.predict(x),
        "predict-row": lambda: model.predict(x[next(rows)]),
        "evaluate": lambda: evaluate(model, x, y),
    }


def warm(action: str, name: str, path: str, saved: Path) -> None:
    import numpy as np
    from peers import mean_milliseconds

    x, y = read(path)
    if isinstance(x, np.ndarray) and action != "read":
        x = np.ascontiguousarray(x)  # Or each fit would copy it.
    model = estimator(name).fit(x, y)
    saved.write_bytes(pickle.dumps(model))
    jobs = actions(name, x, y, model) | {"read": lambda: read(path), "stream": lambda: stream(path)}
    print(mean_milliseconds(jobs[action], least_seconds=0.5))


def process(action: str, name: str, path: str, saved: Path) -> None:
    if action == "stream":
        stream(path)
    elif action == "read":
        estimator(name, epochs=1).fit(*read(path))
    else:
        model = pickle.loads(saved.read_bytes()) if action in ("predict", "evaluate") else None
        x, y = read(path)
        result: Any = actions(name, x, y, model)[action]()
        if model is not None and action == "predict":
            scores = model.decision_function(x).reshape(len(y), -1).max(axis=1)
            sys.stdout.writelines(f"{a},{b:.12g}\n" for a, b in zip(result, scores, strict=True))


def main(mode: str, action: str, name: str, path: str) -> None:
    warnings.filterwarnings("ignore", "Maximum number of iteration")
    (warm if mode == "warm" else process)(action, name, path, Path(f"{path}.{name}.pickle"))


if __name__ == "__main__":
    main(*sys.argv[1:])
