/**
 * The immutable vocabulary of match-3: cells, blocks, specials, moves, goals and board options.
 *
 * <p>Values are not checked when they are built, so that an editor can hold a broken design; a board checks them when
 * it is made. Enums, actions, moves and goal types will gain members, so give every switch over them a default.
 */
@NullMarked
package dev.gemwright.engine.model;

import org.jspecify.annotations.NullMarked;
