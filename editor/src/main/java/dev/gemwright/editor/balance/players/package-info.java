/** Balance's pages on players: their results, the calibration, and what boosters are worth. */
package dev.gemwright.editor.balance.players;
