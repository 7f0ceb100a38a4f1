// A match-3 game for the terminal. Usage: Game EXPORT [LEVEL-ID]
using Gemwright;

if (args.Length == 0)
{
    Console.Error.WriteLine("Name the folder of an export, and a level's id if not the first.");
    return 2;
}
try
{
    var manifest = Manifest.Parse(File.ReadAllText(Path.Combine(args[0], "manifest.json")));
    var entry = manifest.Levels.FirstOrDefault(level => args.Length == 1 || level.Id == args[1])
        ?? throw new IOException("The export has no such level.");
    string text = File.ReadAllText(Path.Combine(args[0], manifest.Bundle ?? entry.File!));
    new TerminalGame(manifest.Bundle == null ? LevelFormat.Parse(text) : LevelFormat.ParseBundle(text)[entry.Id]).Run();
    return 0;
}
catch (Exception e) when (e is BoardException or IOException)
{
    Console.Error.WriteLine(e.Message);
    return 1;
}
