"""The peers' side of a whole process: `train_csv.py FILE EPOCHS`.

Its start is timed too, so it imports only what a user's script would.
"""

import sys

import pandas as pd
from sklearn.linear_model import Perceptron


def main(path: str, epochs: str) -> None:
    x = pd.read_csv(path)
    y = x.pop(x.columns[-1])
    model = Perceptron(shuffle=False, tol=None, max_iter=int(epochs)).fit(x, y)
    print(f"Trained in {model.n_iter_} epochs, {len(x)} rows, {model.n_features_in_} features")


if __name__ == "__main__":
    main(*sys.argv[1:])
