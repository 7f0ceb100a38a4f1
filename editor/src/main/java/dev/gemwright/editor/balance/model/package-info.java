/** The open level's games, and the long work that tunes it. */
@NullMarked
package dev.gemwright.editor.balance.model;

import org.jspecify.annotations.NullMarked;
