/** Small helpers that know nothing of levels or of JavaFX. */
package dev.gemwright.editor.util;
