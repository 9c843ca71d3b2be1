"""Writes synthetic 5-minute bars with clustered volatility, in one of several shapes: inputs.py SHAPE ROWS OUT."""

import sys

import numpy as np
import polars as pl
from scipy.signal import lfilter

shape, rows, out = sys.argv[1], int(sys.argv[2]), sys.argv[3]
rng = np.random.default_rng(1)
PRICES = ["open", "high", "low", "close"]


def bars(count):
    volatility = 0.0011 * np.exp(lfilter([1], [1, -0.995], rng.normal(0, 0.045, count)))
    close = 30_000 * np.exp(lfilter([1], [1, -0.999995], volatility * rng.standard_t(5, count)))
    open_ = np.concatenate([[30_000], close[:-1]])
    wicks = np.abs(rng.normal(0, 0.6, (2, count))) * volatility
    times = np.datetime64("1990-01-01") + np.arange(count) * np.timedelta64(5, "m")
    return pl.DataFrame(
        {
            "timestamp": times.astype("datetime64[ms]"),
            "open": open_.round(2),
            "high": (np.maximum(open_, close) * (1 + wicks[0])).round(2),
            "low": (np.minimum(open_, close) * (1 - wicks[1])).round(2),
            "close": close.round(2),
            "volume": rng.lognormal(4, 1, count).round(3),
        }
    )


def symbols(counts):
    tables = [bars(count).with_columns(symbol=pl.lit(f"S{index}")) for index, count in enumerate(counts)]
    return pl.concat(tables).sort("timestamp", maintain_order=True)


def csv(table, **dialect):
    table.write_csv(out, datetime_format="%Y-%m-%d %H:%M:%S", **dialect)


def features(count):
    return [pl.Series(f"feature_{index}", rng.normal(size=rows).round(5)) for index in range(count)]


def probabilities():
    return [pl.Series(name, p) for name, p in zip(["p_down", "p_flat", "p_up"], rng.dirichlet([2, 2, 2], rows).T.round(6))]


{
    "plain": lambda: csv(bars(rows)),
    "quoted cells": lambda: csv(bars(rows), quote_style="always"),
    "decimal commas": lambda: csv(bars(rows), separator=";", decimal_comma=True),
    "newest first": lambda: csv(bars(rows).reverse()),
    "shuffled rows": lambda: csv(bars(rows).sample(fraction=1, shuffle=True, seed=1)),
    "epoch times": lambda: csv(bars(rows).with_columns(pl.col("timestamp").dt.epoch("ms"))),
    "500 symbols": lambda: csv(symbols([rows // 500] * 500)),
    "one huge symbol among 999 tiny ones": lambda: csv(symbols([rows - 999 * 50] + [50] * 999)),
    "flat prices": lambda: csv(bars(rows).with_columns(**{name: pl.lit(100.25) for name in PRICES})),
    "200 feature columns": lambda: csv(bars(rows).with_columns(features(200))),
    "Parquet": lambda: bars(rows).write_parquet(out),
    "predictions": lambda: csv(bars(rows).with_columns(probabilities())),
}[shape]()
