package dev.gemwright.editor.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Runs Jazzer on the readers, one after another. Jazzer finds its entry points by name, so nothing here needs it. */
public final class Fuzz {
    private static final List<String> SYNTAX = List.of(
            "null",
            "true",
            "false",
            "//",
            "/*",
            "*/",
            "{}",
            "[]",
            "\\\\u",
            "e99",
            "\\x0d",
            "<<<<<<<",
            "\\xef\\xbb\\xbf");

    private static FuzzTarget target;
    private static JsonMutator grafts;
    private static Path scratch;

    private Fuzz() {}

    /** Takes the seconds for each reader, then the readers' names; none means all. Runs in the editor's folder. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<FuzzTarget> targets = args.length == 1
                ? List.of(FuzzTarget.values())
                : Arrays.stream(args, 1, args.length)
                        .map(name -> FuzzTarget.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList();
        for (FuzzTarget each : targets) {
            System.out.println("== " + each);
            int exitCode = run(each, Integer.parseInt(args[0]));
            if (exitCode != 0) {
                System.exit(exitCode);
            }
        }
    }

    public static void fuzzerInitialize(String[] args) throws IOException {
        target = FuzzTarget.valueOf(args[0]);
        grafts = new JsonMutator(Seeds.of(target));
        scratch = Files.createDirectories(folder(target).resolve("scratch"));
    }

    public static void fuzzerTestOneInput(byte[] input) {
        target.check(grafts.file(input), scratch);
    }

    private static int run(FuzzTarget target, int seconds) throws IOException, InterruptedException {
        Path folder = folder(target);
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        List<byte[]> seeds = Seeds.of(target);
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
            Files.write(corpus.resolve("graft-" + i), new byte[] {JsonMutator.MARK, (byte) i, 0, 9, 0, 0, 9});
        }
        List<String> words = new ArrayList<>(SYNTAX);
        new JsonMutator(seeds).words().forEach(word -> words.add("\\\"" + word + "\\\""));
        Path dictionary = Files.write(
                folder.resolve("dictionary"),
                words.stream().map(word -> '"' + word + '"').toList());
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Fuzz.class.getName(),
                        "--target_args=" + target,
                        "--instrumentation_includes=dev.gemwright.**",
                        "--instrumentation_excludes=dev.gemwright.editor.fuzz.**",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + folder + "/",
                        "-dict=" + dictionary,
                        "-max_total_time=" + seconds,
                        "-timeout=25",
                        "-print_final_stats=1",
                        corpus.toString())
                .inheritIO()
                .start()
                .waitFor();
    }

    private static Path folder(FuzzTarget target) {
        return Path.of("target", "fuzz", target.name().toLowerCase(Locale.ROOT));
    }
}
