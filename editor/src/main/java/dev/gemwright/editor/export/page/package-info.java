/** The offline web page in which levels are played. The player's own source is among this package's resources. */
@NullMarked
package dev.gemwright.editor.export.page;

import org.jspecify.annotations.NullMarked;
