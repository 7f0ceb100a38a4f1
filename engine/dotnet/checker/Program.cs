using System;
using System.IO;

namespace Gemwright.Checker
{
    internal static class Program
    {
        private static int Main(string[] args)
        {
            try
            {
                string? summary = args.Length switch
                {
                    1 when args[0] == "--refusals" => Refusals.Check(),
                    1 when Directory.Exists(args[0]) => Vectors.Check(new Export(args[0])),
                    2 when args[0] == "--games" =>
                        RecordedGames.Check(args[1] == "-" ? new StreamReader(Console.OpenStandardInput()) : File.OpenText(args[1])),
                    2 when args[0] == "--speed" => Speed.Measure(new Export(args[1])),
                    _ => null,
                };
                (summary == null ? Console.Error : Console.Out)
                    .WriteLine(summary ?? "Usage: check DIR, where DIR is an export with test vectors");
                return summary == null ? 2 : 0;
            }
            catch (Exception e) when (e is DifferenceException or IOException or UnauthorizedAccessException)
            {
                Console.Error.WriteLine("check: " + e.Message);
                return 1;
            }
        }
    }
}
