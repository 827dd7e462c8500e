"""Runs every table row of docs/scikit-learn.md against scikit-learn. A row without a check fails."""

import json
import os
import pickle
import shlex
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import csr_matrix
from sklearn.datasets import dump_svmlight_file, load_svmlight_file
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.preprocessing import OneHotEncoder, StandardScaler

ROOT = Path(__file__).resolve().parent.parent
EPOCH_COUNT = 20
RECIPE = {"--arithmetic": "float", "--order": "cyclic", "--max-epochs": str(EPOCH_COUNT)}
PERCEPTRON_DEFAULTS = {"shuffle": False, "tol": None, "max_iter": EPOCH_COUNT}
SGD_DEFAULTS = PERCEPTRON_DEFAULTS | {"penalty": None, "learning_rate": "constant", "eta0": 1}


@dataclass(frozen=True)
class Data:
    name: str
    x: Any
    y: Any
    row_weights: Any = None

    def write_csv(self) -> list[str]:
        """Returns the arguments that read the file."""
        table = pd.DataFrame(self.x).add_prefix("x").assign(y=self.y)
        if self.row_weights is None:
            table.to_csv(f"{self.name}.csv", index=False)
            return [f"{self.name}.csv"]
        table.assign(weight=self.row_weights).to_csv("weighted.csv", index=False)
        return ["weighted.csv", "--label", "y", "--row-weights", "weight"]


def read_sample(name: str) -> Data:
    path = ROOT / f"io/src/main/resources/perceptron/io/samples/{name}.csv"
    table = pd.read_csv(path, float_precision="round_trip")
    class_indices = np.unique(table.iloc[:, -1], return_inverse=True)[1]
    return Data(name, table.iloc[:, :-1].to_numpy(), class_indices)


SONAR = read_sample("sonar")
IRIS = read_sample("iris")
SEPARABLE = Data("separable", IRIS.x[:90], IRIS.y[:90])
SEPALS = Data("sepals", IRIS.x[:100, :2], IRIS.y[:100])
ALL_DATA = [SONAR, SEPARABLE, IRIS]

Check = Callable[[], None]
CHECKS: dict[str, Check] = {}


def checks_rows(*first_cells: str) -> Callable[[Check], Check]:
    """Registers a function as the check of the rows that begin with these cells."""

    def register(check: Check) -> Check:
        CHECKS.update(dict.fromkeys(first_cells, cache(check)))
        return check

    return register


def run_command(*arguments: str) -> Any:
    command = [str(ROOT / "perceptron"), *arguments, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def train(data: Data, options: str = "") -> Any:
    """Trains by the page's recipe, except where `options` sets the same option."""
    given = shlex.split(options)
    recipe = [word for pair in RECIPE.items() if pair[0] not in given for word in pair]
    return run_command("train", *data.write_csv(), *recipe, *given)


def create_perceptron(**changes: Any) -> Any:
    return Perceptron(**PERCEPTRON_DEFAULTS | changes)


def create_pa1(**changes: Any) -> Any:
    return SGDClassifier(**SGD_DEFAULTS | {"loss": "hinge", "learning_rate": "pa1"} | changes)


def get_weights(result: Any) -> Any:
    """One row for each score, bias last, from the command's JSON or from an estimator."""
    if isinstance(result, dict):
        return np.column_stack([np.atleast_2d(result["weights"]), np.atleast_1d(result["bias"])])
    return np.column_stack([result.coef_, result.intercept_])


def assert_same_bits(ours: Any, theirs: Any) -> None:
    assert_array_equal(get_weights(ours), get_weights(theirs))


def assert_close(ours: Any, theirs: Any) -> None:
    assert_allclose(get_weights(ours), get_weights(theirs), rtol=1e-9, atol=1e-11)


def assert_different(ours: Any, theirs: Any) -> None:
    assert not np.allclose(get_weights(ours), get_weights(theirs), rtol=1e-4)


def train_in_java(data: Data, java_calls: str) -> Any:
    Path("Fit.java").write_text(
        f"""
        import java.util.*;
        import perceptron.core.*;
        import perceptron.core.learners.*;
        class Fit {{
          public static void main(String[] args) {{
            Options options = Options.defaults().withArithmetic(Arithmetic.FLOAT)
                .withOrder(Order.CYCLIC).withMaxEpochs({EPOCH_COUNT}).{java_calls};
            Dataset data = perceptron.io.DataFile.at(java.nio.file.Path.of(args[0])).read();
            LinearModel model = new PrimalTrainer(options).fit(data).linearModel();
            System.out.printf("{{\\"weights\\": %s, \\"bias\\": %s}}",
                Arrays.toString(model.weights()), model.bias());
          }}
        }}"""
    )
    command = ["java", "-cp", str(ROOT / "cli/target/perceptron.jar"), "Fit.java"]
    return json.loads(subprocess.check_output(command + data.write_csv()))


def check_literal_row(estimator: str, cells: list[str]) -> None:
    """Runs a row whose cells are code, and holds it to the claim in its last cell."""
    arguments, options, java_calls, claim = (cell.strip("`") for cell in cells)
    changes = eval(f"dict({arguments})")

    def fit_theirs(data: Data, **more: Any) -> Any:
        if estimator == "`Perceptron`":
            return create_perceptron(**changes).fit(data.x, data.y)
        return SGDClassifier(**SGD_DEFAULTS | changes | more).fit(data.x, data.y)

    assert_same_bits(train_in_java(SONAR, java_calls), train(SONAR, options))
    for data in ALL_DATA:
        if claim == "yes" or (claim == "with two classes" and data is not IRIS):
            assert_same_bits(train(data, options), fit_theirs(data))
        elif claim == "to rounding":
            assert_close(train(data, options), fit_theirs(data))
        elif claim == "without a bias":
            ours = train(data, f"{options} --no-bias")
            assert_same_bits(ours, fit_theirs(data, fit_intercept=False))
        elif claim.startswith("no:"):
            assert_different(train(data, options), fit_theirs(data))
        else:
            assert claim == "with two classes", f"Unknown claim: {claim}"


@checks_rows("`fit(…, sample_weight=…)`")
def check_row_weights() -> None:
    for data in ALL_DATA:
        weights = 0.5 + np.arange(len(data.y)) % 4
        theirs = create_perceptron().fit(data.x, data.y, sample_weight=weights)
        assert_same_bits(train(replace(data, row_weights=weights)), theirs)


@checks_rows("`fit(…, coef_init=…, intercept_init=…)`")
def check_start() -> None:
    theirs = create_perceptron().fit(SEPALS.x, SEPALS.y, coef_init=[0.5, -2], intercept_init=[3])
    assert_same_bits(train(SEPALS, "--start 0.5,-2,3"), theirs)


@checks_rows("`warm_start=True`")
def check_resume() -> None:
    for data in ALL_DATA:
        train(data, "--model model.json")
        theirs = create_perceptron(warm_start=True).fit(data.x, data.y).fit(data.x, data.y)
        assert_same_bits(train(data, "--resume model.json"), theirs)


@checks_rows("`partial_fit`, which is one epoch")
def check_partial_fit() -> None:
    for data in ALL_DATA:
        theirs = create_perceptron()
        for resume in ("", "--resume model.json"):
            theirs.partial_fit(data.x, data.y, classes=np.unique(data.y))
            ours = train(data, f"--stream --max-epochs 1 --model model.json {resume}")
            assert_same_bits(ours, theirs)


@checks_rows("`StandardScaler` before it", "standardising")
def check_standardization() -> None:
    for data in ALL_DATA:
        scaled = StandardScaler().fit_transform(data.x)
        theirs = create_perceptron().fit(scaled, data.y)
        ours = train(data, "--standardize")
        assert_close(ours["standardized"], theirs)
        raw_scores = np.column_stack([data.x, np.ones(len(data.y))]) @ get_weights(ours).T
        assert_allclose(raw_scores.squeeze(), theirs.decision_function(scaled), atol=1e-9)


@checks_rows("`fit(X, y)`", "`coef_`, `intercept_`", "`classes_`, `n_iter_`")
def check_attributes() -> None:
    ours, theirs = train(IRIS), create_perceptron().fit(IRIS.x, IRIS.y)
    assert_same_bits(ours, theirs)
    assert (ours["classes"], ours["epochs"]) == (list(map(str, theirs.classes_)), theirs.n_iter_)


@checks_rows("`predict`, `decision_function`", "`pickle`")
def check_prediction() -> None:
    train(IRIS, "--model model.json")
    theirs = pickle.loads(pickle.dumps(create_perceptron().fit(IRIS.x, IRIS.y)))
    rows = run_command("predict", "model.json", *IRIS.write_csv())["predictions"]
    assert [int(row["prediction"]) for row in rows] == list(theirs.predict(IRIS.x))
    scores = [row["classScores"] for row in rows]
    assert_allclose(scores, theirs.decision_function(IRIS.x), atol=1e-9)


@checks_rows("`score`, `classification_report`, `confusion_matrix`")
def check_evaluation() -> None:
    train(SONAR, "--model model.json")
    ours = run_command("evaluate", "model.json", *SONAR.write_csv())
    theirs = create_perceptron().fit(SONAR.x, SONAR.y)
    predicted = theirs.predict(SONAR.x)
    assert_allclose(ours["accuracy"], theirs.score(SONAR.x, SONAR.y))
    assert_array_equal(ours["confusion"], confusion_matrix(SONAR.y, predicted))
    expected = precision_recall_fscore_support(SONAR.y, predicted)[:3]
    assert_allclose([ours["precision"], ours["recall"], ours["f1"]], expected)


@checks_rows("`train_test_split(…, stratify=y)`")
def check_split() -> None:
    ours = np.sum(train(SEPARABLE, "--test-fraction 0.2")["test"]["confusion"], axis=1)
    test_labels = train_test_split(SEPARABLE.y, test_size=0.2, stratify=SEPARABLE.y)[1]
    assert_array_equal(ours, np.unique(test_labels, return_counts=True)[1])


@checks_rows("`GridSearchCV`")
def check_grid_search() -> None:
    """The folds differ, so the data is such that one setting wins on any."""
    x = np.random.default_rng(1).normal(size=(400, 2))
    data = Data("grid", x, (x[:, 0] > 1).astype(int))
    theirs = GridSearchCV(create_pa1(), {"eta0": [1e-6, 1]}).fit(data.x, data.y)
    grid = shlex.split("--learner pa1 --kernel linear --set C=1,C=0.000001")
    best = run_command("tune", *data.write_csv(), *grid)["leaderboard"][0]
    assert best["parameters"]["C"] == theirs.best_params_["eta0"]
    assert abs(best["accuracy"]["mean"] - theirs.best_score_) < 0.03


@checks_rows("`OneHotEncoder`, `SimpleImputer`, `load_svmlight_file`")
def check_encoding() -> None:
    numbers = np.where(np.arange(100)[:, None] % 9 == 0, np.nan, SEPALS.x)
    colours = np.array(["blue", "green", "red"])[np.arange(100) % 3, None]
    table = Data("mixed", pd.DataFrame(numbers).assign(colour=colours), SEPALS.y)
    one_hot = OneHotEncoder(sparse_output=False).fit_transform(colours)
    encoded = np.column_stack([SimpleImputer().fit_transform(numbers), one_hot])
    assert_close(train(table), create_perceptron().fit(encoded, SEPALS.y))

    dump_svmlight_file(SONAR.x, SONAR.y, "sonar.svm", zero_based=False)
    x, y = load_svmlight_file("sonar.svm")
    ours = run_command("train", "sonar.svm", *(word for pair in RECIPE.items() for word in pair))
    assert_same_bits(ours, create_perceptron().fit(x.toarray(), y))


@checks_rows("order")
def check_default_order() -> None:
    assert Perceptron().shuffle
    assert run_command("train", *SEPARABLE.write_csv())["order"] == "cyclic"


@checks_rows("stopping")
def check_stopping() -> None:
    data = Data("points", np.array([[3.0], [4.0]]), np.array([0, 1]))
    theirs = Perceptron().fit(data.x, data.y)
    assert (theirs.n_iter_no_change, theirs.max_iter) == (5, 1000)
    assert theirs.score(data.x, data.y) == 0.5
    assert run_command("train", *data.write_csv())["trainingErrors"] == 0


@checks_rows("with `tol=None`")
def check_epoch_count() -> None:
    ours, theirs = train(SEPARABLE), create_perceptron().fit(SEPARABLE.x, SEPARABLE.y)
    assert_same_bits(ours, theirs)
    assert ours["epochs"] < theirs.n_iter_ == EPOCH_COUNT


@checks_rows("no convergence")
def check_fallback() -> None:
    assert run_command("train", *IRIS.write_csv())["learner"] == "averaged"
    assert_same_bits(train(IRIS, "--learner classic"), create_perceptron().fit(IRIS.x, IRIS.y))


@checks_rows("rounding")
def check_rounding() -> None:
    theirs = create_perceptron(max_iter=1000).fit(SEPALS.x, SEPALS.y)
    assert_same_bits(train(SEPALS, "--max-epochs 1000"), theirs)
    assert_different(train(SEPALS, "--max-epochs 1000 --arithmetic exact"), theirs)


@checks_rows("a score of exactly 0")
def check_zero_score() -> None:
    origin = Data("origin", np.zeros((1, 2)), np.array([0]))
    theirs = create_perceptron(fit_intercept=False).fit(SEPALS.x, SEPALS.y)
    assert_same_bits(train(SEPALS, "--no-bias --model model.json"), theirs)
    ours = run_command("predict", "model.json", *origin.write_csv())["predictions"][0]
    assert (theirs.predict(origin.x)[0], ours["prediction"]) == (0, "1")


@checks_rows("sparse rows")
def check_sparse_bias() -> None:
    """The first row makes the only update."""
    x, y = np.array([[1.0], [-5.0]]), np.array([1, 0])
    assert create_perceptron().fit(csr_matrix(x), y).intercept_[0] == 0.01
    Path("rows.svm").write_text("1 1:1\n0 1:-5\n")
    assert_same_bits(run_command("train", "rows.svm"), create_perceptron().fit(x, y))


@checks_rows("class weights, with more than two classes")
def check_multiclass_weights() -> None:
    ours = train(IRIS, "--class-weights 1=3")
    assert_different(ours, create_perceptron(class_weight={1: 3}).fit(IRIS.x, IRIS.y))
    weights = np.where(IRIS.y == 1, 3.0, 1.0)
    assert_same_bits(ours, create_perceptron().fit(IRIS.x, IRIS.y, sample_weight=weights))


@checks_rows("passive-aggressive steps")
def check_passive_aggressive_bias() -> None:
    ours = train(SONAR, "--learner pa1")
    assert_different(ours, create_pa1().fit(SONAR.x, SONAR.y))
    with_ones = np.column_stack([SONAR.x, np.ones(len(SONAR.y))])
    assert_allclose(
        get_weights(ours), create_pa1(fit_intercept=False).fit(with_ones, SONAR.y).coef_
    )


@checks_rows("weights in passive-aggressive steps")
def check_passive_aggressive_weights() -> None:
    def fit_both(weight: float) -> tuple[Any, Any]:
        theirs = create_pa1(fit_intercept=False, class_weight={1: weight}).fit(SONAR.x, SONAR.y)
        return train(SONAR, f"--learner pa1 --no-bias --class-weights 1={weight}"), theirs

    assert_same_bits(*fit_both(0.5))
    ours, theirs = fit_both(5)
    assert_different(ours, theirs)


def read_table_rows() -> list[tuple[str, list[str]]]:
    """Each row's cells, with the first heading of its table."""
    rows: list[tuple[str, list[str]]] = []
    for block in (ROOT / "docs/scikit-learn.md").read_text(encoding="utf-8").split("\n\n"):
        if block.startswith("|"):
            lines = [[c.strip() for c in line.split("|")[1:-1]] for line in block.splitlines()]
            rows += [(lines[0][0], cells) for cells in lines[2:]]
    return rows


def main() -> None:
    warnings.filterwarnings("ignore", "Maximum number of iteration")
    rows = read_table_rows()
    if unused := CHECKS.keys() - {cells[0] for _, cells in rows}:
        sys.exit(f"The page has no rows for these checks: {unused}")
    run_command("train", "sample:book")  # Builds the jar that the Java column needs.
    for heading, cells in rows:
        print(cells[0], flush=True)
        if cells[0] in CHECKS:
            CHECKS[cells[0]]()
        elif heading in ("`Perceptron`", "`SGDClassifier`"):
            check_literal_row(heading, cells)
        else:
            sys.exit(f"No check is registered for the row {cells[0]}.")
    print(f"All {len(rows)} rows hold.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        main()
