"""The peers' side of `perceptron bench --peers`.

    peers.py versions
    peers.py libsvm FILE
    peers.py gram ROWS FEATURES
    peers.py fit ROWS FEATURES EPOCHS ESTIMATOR dense|sparse

The rows come on standard input as little-endian doubles. For `fit` the labels come first, and
sparse rows are CSR's three arrays. The first line printed is the mean time in milliseconds. `fit`
then prints the weights and the bias of each score.
`libsvm` takes no input, and prints the numbers of rows and features after its time.
"""

import sys
import time
import warnings
from collections.abc import Callable

import numpy as np
import pandas as pd
import sklearn
from jobs import estimator
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.datasets import load_svmlight_file
from sklearn.exceptions import ConvergenceWarning

LEAST_CALLS = 3


def mean_milliseconds(job: Callable[[], object], least_seconds: float = 2.0) -> float:
    job()  # Warms the caches, as JMH does for our side.
    calls = 0
    began = time.perf_counter()
    while calls < LEAST_CALLS or time.perf_counter() - began < least_seconds:
        job()
        calls += 1
    return 1000 * (time.perf_counter() - began) / calls


def read(*shape: int) -> NDArray[np.float64]:
    values = np.frombuffer(sys.stdin.buffer.read(8 * int(np.prod(shape))), dtype="<f8")
    return values.reshape(shape).copy()  # Writable and aligned, like any array of the user's.


def read_sparse(rows: int, features: int) -> object:
    starts = read(rows + 1).astype(np.int32)
    columns = read(int(starts[-1])).astype(np.int32)
    return csr_matrix((read(len(columns)), columns, starts), shape=(rows, features))


def fit(rows: int, features: int, epochs: int, name: str, sparse: bool) -> None:
    y = read(rows).astype(int)
    x = read_sparse(rows, features) if sparse else read(rows, features)
    warnings.simplefilter("ignore", ConvergenceWarning)
    model = estimator(name, epochs)
    print(mean_milliseconds(lambda: model.fit(x, y)))
    for value in np.column_stack([model.coef_, model.intercept_]).flat:
        print(float(value).hex())


def gram(rows: int, features: int) -> None:
    x = read(rows, features)
    print(mean_milliseconds(lambda: x @ x.T))


def libsvm(path: str) -> None:
    print(mean_milliseconds(lambda: load_svmlight_file(path)))
    x, _ = load_svmlight_file(path)
    print(*x.shape, sep="\n")


def main(job: str, *words: str) -> None:
    if job == "versions":
        print(
            f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}, pandas {pd.__version__}"
        )
    elif job == "libsvm":
        libsvm(words[0])
    elif job == "gram":
        gram(int(words[0]), int(words[1]))
    else:
        fit(int(words[0]), int(words[1]), int(words[2]), words[3], words[4] == "sparse")


if __name__ == "__main__":
    main(*sys.argv[1:])
