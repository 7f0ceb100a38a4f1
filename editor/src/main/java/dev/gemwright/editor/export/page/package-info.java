/** The offline web page in which levels are played. The player's own source is among this package's resources. */
package dev.gemwright.editor.export.page;
