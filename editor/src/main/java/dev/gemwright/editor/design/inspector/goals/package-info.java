/** The inspector's controls for a level's goals. */
package dev.gemwright.editor.design.inspector.goals;
