/** The open level's games, and the long work that tunes it. */
package dev.gemwright.editor.balance.model;
