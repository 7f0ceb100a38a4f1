/** What a board shows, and its pixels. It needs no toolkit, so the studio and exported pictures share it. */
@NullMarked
package dev.gemwright.editor.picture;

import org.jspecify.annotations.NullMarked;
