using System;

namespace Gemwright.Checker
{
    /// <summary>Input that must be refused with its place and cause.</summary>
    internal static class Refusals
    {
        private const string Plain = "{'format': 'gemwright-level', 'version': 1, 'config': {'cols': 5, 'rows': 5}}";

        public static string Check()
        {
            var board = Parse(Plain).CreateBoard();
            string before = SavedGameFormat.Write(board.Snapshot());
            (string Message, Action Attempt)[] cases =
            {
("the JSON ends too soon", () => Parse(Plain.TrimEnd('}'))),
("the JSON ends too soon", () => Parse("")),
("this is no JSON", () => Parse("<level/>")),
("version: this file needs a newer", () => Parse(Plain.Replace("'version': 1", "'version': 3"))),
("config.wind: unknown key", () => Parse(Plain.Replace("'rows'", "'wind': 2, 'rows'"))),
("config.cols: the key is there twice", () => Parse(Plain.Replace("'rows'", "'cols': 6, 'rows'"))),
("config.cols: expected a whole number from 3 to 64, found 99", () => Parse(Plain.Replace("'cols': 5", "'cols': 99"))),
("cells[0].x: expected", () => Parse(Plain.Replace("'config'", "'cells': [{'x': 5, 'y': 0}], 'config'"))),
("format: expected gemwright-level", () => LevelFormat.Parse(before)),
("action.at: is missing", () => board.Play(new Move.Apply(new BoardAction.Hammer(null)))),
("action.color: expected", () => board.Play(new Move.Apply(new BoardAction.ClearColor(12)))),
("millis: expected", () => board.Play(new Move.Elapse(-1))),
("snapshot.configHash", () => board.Restore(Parse(Plain.Replace("'rows': 5", "'rows': 6")).CreateBoard().Snapshot())),
};
            foreach (var (message, attempt) in cases)
            {
                string said = MessageOf(attempt);
                if (!said.StartsWith(message, StringComparison.Ordinal) || SavedGameFormat.Write(board.Snapshot()) != before)
                {
                    throw new DifferenceException($"expected the refusal \"{message}\" and an unchanged board, found \"{said}\"");
                }
            }
            return $"All {cases.Length} were refused.";
        }

        private static Level Parse(string text) => LevelFormat.Parse(text.Replace('\'', '"'));

        private static string MessageOf(Action attempt)
        {
            try
            {
                attempt();
                return "no refusal";
            }
            catch (BoardException e)
            {
                return e.Message;
            }
        }
    }
}
