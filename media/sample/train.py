"""Trains a model on the labels of the synthetic sample. Its split leaks, on purpose."""

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

bars = pd.read_csv("synthetic-daily.triple-barrier.csv")
returns = bars["Close"].pct_change()
bars["momentum"] = bars["Close"].pct_change(10)
bars["volatility"] = returns.rolling(20).std()
bars = bars.dropna(subset=["label", "momentum", "volatility"])

# With no gap, the last training labels are decided by prices in the test fold.
cv = TimeSeriesSplit(n_splits=5)

model = RandomForestClassifier(min_samples_leaf=50, random_state=0)
scores = cross_val_score(model, bars[["momentum", "volatility"]], bars["label"], cv=cv)
print(f"Accuracy: {scores.mean():.2f}")
