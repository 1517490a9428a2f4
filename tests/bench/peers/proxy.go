// A minimal intercepting proxy on Go's standard library, the stand-in for peers written in Go:
// go_proxy PORT CERTIFICATE KEY TOKEN. It replaces one header, and has no rules, scrubbing or log.
package main

import (
	"crypto/tls"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"os"
	"sync"
)

// tunnels is a listener that accepts the connections that CONNECT has opened.
type tunnels chan net.Conn

func (t tunnels) Accept() (net.Conn, error) { return <-t, nil }
func (t tunnels) Close() error              { return nil }
func (t tunnels) Addr() net.Addr            { return &net.TCPAddr{} }

type buffer = [32 << 10]byte
type buffers struct{ pool sync.Pool }

func (b *buffers) Get() []byte      { return b.pool.Get().(*buffer)[:] }
func (b *buffers) Put(bytes []byte) { b.pool.Put((*buffer)(bytes)) }

func main() {
	leaf, err := tls.LoadX509KeyPair(os.Args[2], os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	config := &tls.Config{Certificates: []tls.Certificate{leaf}, SessionTicketsDisabled: true}
	authorization := "Bearer " + os.Args[4]
	opened := make(tunnels, 64)
	go http.Serve(opened, &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "https", r.In.Host
			r.Out.Header.Set("Authorization", authorization)
		},
		Transport:  &http.Transport{MaxIdleConnsPerHost: 64, DisableCompression: true},
		BufferPool: &buffers{sync.Pool{New: func() any { return new(buffer) }}},
	})
	connect := func(w http.ResponseWriter, _ *http.Request) {
		if client, _, err := http.NewResponseController(w).Hijack(); err == nil {
			client.Write([]byte("HTTP/1.1 200 Connection established\r\n\r\n"))
			opened <- tls.Server(client, config)
		}
	}
	log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Args[1], http.HandlerFunc(connect)))
}
