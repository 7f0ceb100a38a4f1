/** The bot's win rate, under the inspector. */
@NullMarked
package dev.gemwright.editor.design.meter;

import org.jspecify.annotations.NullMarked;
