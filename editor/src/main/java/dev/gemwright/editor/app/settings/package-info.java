/** What the studio remembers between starts. */
@NullMarked
package dev.gemwright.editor.app.settings;

import org.jspecify.annotations.NullMarked;
