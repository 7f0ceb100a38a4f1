import org.jspecify.annotations.NullMarked;

/** The studio and the command line. */
@NullMarked
@SuppressWarnings("requires-automatic") // JGit and Hipparchus; the installer's build gives them descriptors.
module dev.gemwright.editor {
    requires dev.gemwright.engine;
    requires atlantafx.base;
    requires de.siegmar.fastcsv;
    requires hipparchus.core;
    requires hipparchus.stat;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires java.management;
    requires java.xml;
    requires javafx.controls;
    requires org.commonmark;
    requires org.commonmark.ext.gfm.tables;
    requires org.commonmark.ext.heading.anchor;
    requires org.controlsfx.controls;
    requires org.eclipse.jgit;
    requires org.jspecify;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.javafx;
    requires org.kordamp.ikonli.materialdesign2;
    requires org.mozilla.rhino;

    exports dev.gemwright.editor.app to
            javafx.graphics;

    // JavaFX makes the skin that the stylesheet names by reflection.
    exports dev.gemwright.editor.ui to
            javafx.controls;

    opens dev.gemwright.editor.cli to
            info.picocli;
}
