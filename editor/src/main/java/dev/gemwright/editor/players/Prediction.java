package dev.gemwright.editor.players;

import dev.gemwright.engine.sim.Estimate;

/** A win rate that a {@link Calibration} expects of players, with the range in which 95 % of such levels lie. */
public record Prediction(double value, double low, double high) implements Estimate {}
