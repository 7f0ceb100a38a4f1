/** The bot's win rate, under the inspector. */
package dev.gemwright.editor.design.meter;
