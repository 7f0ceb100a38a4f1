using System;

namespace Gemwright
{
    /// <summary>A file, a move or a snapshot was refused. The message names the place and the cause. A board is then as it was.</summary>
    public sealed class BoardException : Exception
    {
        internal BoardException(string field, string reason) : base(field.Length == 0 ? reason : field + ": " + reason) => Field = field;

        /// <summary>The path of the value at fault, such as <c>config.goals[1].count</c>.</summary>
        public string Field { get; }
    }
}
