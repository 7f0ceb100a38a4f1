/** The small controls that the workspace's panels are built from. */
package dev.gemwright.editor.design.control;
