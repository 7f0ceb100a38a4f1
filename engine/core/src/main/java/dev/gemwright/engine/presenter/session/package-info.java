/** One game of one level, with its history and what the player may know of a move before making it. */
@NullMarked
package dev.gemwright.engine.presenter.session;

import org.jspecify.annotations.NullMarked;
