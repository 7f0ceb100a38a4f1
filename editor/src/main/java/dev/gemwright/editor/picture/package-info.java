/** What a board shows, and its pixels. It needs no toolkit, so the studio and exported pictures share it. */
package dev.gemwright.editor.picture;
