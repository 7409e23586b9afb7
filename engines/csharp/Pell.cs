// Pell for C#. Copy this file, PellJson.cs and the C library into your game. It needs nothing newer than C# 7.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace PellEngine
{
    /// <summary>Why a call did nothing.</summary>
    public sealed class PellException : Exception
    {
        public PellException(PellJson error) : base(error["message"].Text)
        {
            Code = (int)error["code"].Number;
            Problems = error["data"]["problems"];
        }

        public int Code { get; }

        /// <summary>What is wrong in the scripts or the content, each with its file and line.</summary>
        public PellJson Problems { get; }

        /// <summary>Whether the rules refused a command. The message is then the reason.</summary>
        public bool IsRefusal => Code == 1;
    }

    /// <summary>One project and one fight. Any thread may call it.</summary>
    public sealed class Pell : IDisposable
    {
        private const string Library = "pell_c";

        private readonly Handle handle = pell_new();

        /// <summary>Calls a method of the protocol, as in <c>Call("submit", ("command", "wait"))</c>.</summary>
        /// <exception cref="PellException">It was refused, or failed.</exception>
        public PellJson Call(string method, params(string Name, object Value)[] parameters)
        {
            var request = new Dictionary<string, object> {
                ["jsonrpc"] = "2.0",
                ["id"] = 1,
                ["method"] = method,
                ["params"] = parameters.ToDictionary(it => it.Name, it => it.Value),
            };
            var answer = PellJson.Read(Send(PellJson.Write(request)));
            return answer["error"].IsNull ? answer["result"] : throw new PellException(answer["error"]);
        }

        /// <summary>The same in text, for a game that has a JSON library of its own.</summary>
        public string Send(string request)
        {
            // The answer lasts only until the next call.
            lock (handle)
            {
                var answer = pell_call(handle, Encoding.UTF8.GetBytes(request + "\0"));
                return Marshal.PtrToStringUTF8(answer);
            }
        }

        public void Dispose()
        {
            lock (handle)
            {
                handle.Dispose();
            }
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern Handle pell_new();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern IntPtr pell_call(Handle pell, byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern void pell_free(IntPtr pell);

        private sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, true)
            {
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                pell_free(handle);
                return true;
            }
        }
    }
}
