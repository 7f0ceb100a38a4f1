/** Two versions of a level side by side, and the lists from which they are chosen. */
package dev.gemwright.editor.compare;
