/** The game in the Play workspace, with no controls. */
package dev.gemwright.editor.playtest.model;
