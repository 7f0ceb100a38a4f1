/** What a move did, as steps that a game animates without knowing any rule. */
@NullMarked
package dev.gemwright.engine.journal;

import org.jspecify.annotations.NullMarked;
