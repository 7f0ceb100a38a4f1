package dev.gemwright.editor.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class WebEngineTest {
    @Test
    void theModuleEndsInItsOnlyExport() {
        List<String> lines = WebEngine.source().lines().toList();
        assertThat(lines.get(lines.size() - 1)).startsWith("export { ").contains("loadLevel");
        assertThat(lines.subList(0, lines.size() - 1)).noneMatch(line -> line.matches("(import|export)\\b.*"));
    }

    @Test
    void theModuleCannotEndAScriptElement() {
        String source = WebEngine.source().toLowerCase(Locale.ROOT);
        assertThat(List.of("</script", "<script", "<!--")).noneMatch(source::contains);
    }
}
