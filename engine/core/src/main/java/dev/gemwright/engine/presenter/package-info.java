/**
 * A game as its player sees and handles it, for the studio and the shared page alike. A viewer passes on the pointer and
 * the passing of time, and draws the frames and pen calls that it is given. All of it is compiled to JavaScript too.
 */
@NullMarked
package dev.gemwright.engine.presenter;

import org.jspecify.annotations.NullMarked;
