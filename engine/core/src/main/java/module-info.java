/** Headless match-3 rules and level files. */
module dev.gemwright.engine {
    requires transitive org.jspecify;
    requires tools.jackson.core;
    requires static java.compiler;

    exports dev.gemwright.engine.json;
    exports dev.gemwright.engine.model;
    exports dev.gemwright.engine.journal;
    exports dev.gemwright.engine.board;
    exports dev.gemwright.engine.level;
    exports dev.gemwright.engine.format;
    exports dev.gemwright.engine.tree to
            dev.gemwright.editor;
    exports dev.gemwright.engine.fields to
            dev.gemwright.editor;
    exports dev.gemwright.engine.fields.type to
            dev.gemwright.editor;
    exports dev.gemwright.engine.format.mapping to
            dev.gemwright.editor;
    exports dev.gemwright.engine.format.text to
            dev.gemwright.editor;
    exports dev.gemwright.engine.check to
            dev.gemwright.editor;
    exports dev.gemwright.engine.check.analysis to
            dev.gemwright.editor;
    exports dev.gemwright.engine.sim to
            dev.gemwright.editor;
    exports dev.gemwright.engine.presenter to
            dev.gemwright.editor;
    exports dev.gemwright.engine.presenter.animation to
            dev.gemwright.editor;
    exports dev.gemwright.engine.presenter.drawing to
            dev.gemwright.editor;
    exports dev.gemwright.engine.presenter.gesture to
            dev.gemwright.editor;
    exports dev.gemwright.engine.presenter.session to
            dev.gemwright.editor;
}
