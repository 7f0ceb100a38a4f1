namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler needs this for records, and neither .NET Standard nor Unity has it.</summary>
    internal static class IsExternalInit { }
}
