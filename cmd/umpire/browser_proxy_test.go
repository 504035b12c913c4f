//go:build servers

package main

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/html"
)

// An nginx is a private one on loopback, with the server block of docs/web.md.
type nginx struct {
	t               *testing.T
	dir             string
	address, origin string
	client          *http.Client // that trusts its certificate
	stop            func() (logs string)
}

// nginxSettings stand for Debian's nginx.conf, which also logs requests and errors.
const nginxSettings = `daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
	access_log access.log;
	gzip on;
	client_body_temp_path body;
	proxy_temp_path proxy;
	fastcgi_temp_path fastcgi;
	scgi_temp_path scgi;
	uwsgi_temp_path uwsgi;
%s}
`

var nginxExample = regexp.MustCompile("(?ms)^```nginx[^\n]*\n(.*?)^```")

func newNginx(t *testing.T) *nginx {
	n := &nginx{t: t, dir: t.TempDir()}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	n.check(err)
	n.address, n.origin = free.Addr().String(), "https://"+free.Addr().String()
	n.check(free.Close())
	n.client = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: n.makeCertificate()}}}
	return n
}

func (n *nginx) check(err error) {
	n.t.Helper()
	if err != nil {
		n.t.Fatal(err)
	}
}

func (n *nginx) write(name string, data []byte) {
	n.check(os.WriteFile(filepath.Join(n.dir, name), data, 0o600))
}

func (n *nginx) makeCertificate() *x509.CertPool {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	n.check(err)
	own := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	signed, err := x509.CreateCertificate(rand.Reader, own, own, key.Public(), key)
	n.check(err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	n.check(err)
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	n.write("fullchain.pem", certificate)
	n.write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(certificate)
	return trusted
}

// start changes only the manual's two addresses and its folder of certificates.
func (n *nginx) start(umpire string) {
	server := nginxExample.FindStringSubmatch(readSource(n.t, "docs/web.md"))[1]
	for manual, own := range map[string]string{"listen 443": "listen " + n.address, "//127.0.0.1:8080": "//" + umpire, "/etc/ssl/club": n.dir} {
		if !strings.Contains(server, manual) {
			n.t.Fatalf("the manual's example no longer has %q", manual)
		}
		server = strings.ReplaceAll(server, manual, own)
	}
	n.write("nginx.conf", fmt.Appendf(nil, nginxSettings, server))
	command := exec.Command("/usr/sbin/nginx", "-p", n.dir, "-c", "nginx.conf", "-e", "error.log")
	command.Stderr = n.t.Output()
	if err := command.Start(); err != nil {
		n.t.Fatalf("%v; install Debian's nginx", err)
	}
	n.stop = sync.OnceValue(func() string {
		n.check(command.Process.Signal(syscall.SIGTERM))
		n.check(command.Wait())
		requests, err := os.ReadFile(filepath.Join(n.dir, "access.log"))
		n.check(err)
		errors, err := os.ReadFile(filepath.Join(n.dir, "error.log"))
		n.check(err)
		return string(requests) + string(errors)
	})
	n.t.Cleanup(func() { n.stop() })
	waitUntil(n.t, "nginx listens", func() bool {
		conn, err := net.Dial("tcp", n.address)
		return err == nil && conn.Close() == nil
	})
}

// A crawler follows every link of a site, none of which may lead out of it.
type crawler struct {
	t      *testing.T
	site   string
	client *http.Client
	found  []string
}

// A fetched is an answer, after any redirect.
type fetched struct {
	from   *url.URL
	status int
	header http.Header
	body   []byte
}

func (c *crawler) get(address string) fetched {
	c.t.Helper()
	answer, err := c.client.Get(address)
	if err != nil {
		c.t.Fatal(err)
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if err != nil {
		c.t.Fatal(err)
	}
	return fetched{answer.Request.URL, answer.StatusCode, answer.Header, body}
}

func (c *crawler) crawl(addresses ...string) {
	for _, address := range addresses {
		if slices.Contains(c.found, address) {
			continue
		}
		c.found = append(c.found, address)
		if answer := c.get(address); answer.status != http.StatusOK || answer.from.String() != address {
			c.t.Errorf("%s answers %d from %s", address, answer.status, answer.from)
		} else if strings.HasPrefix(answer.header.Get("Content-Type"), "text/html") {
			c.follow(answer)
		}
	}
}

func (c *crawler) follow(answer fetched) {
	page, err := html.Parse(bytes.NewReader(answer.body))
	if err != nil {
		c.t.Fatal(err)
	}
	for node := range page.Descendants() {
		for _, a := range node.Attr {
			posts := a.Key == "action" || a.Key == "formaction"
			if !posts && a.Key != "href" && a.Key != "src" {
				continue
			}
			target, err := answer.from.Parse(a.Val)
			if err != nil {
				c.t.Fatal(err)
			}
			switch address, _, _ := strings.Cut(target.String(), "#"); {
			case target.Scheme == "mailto" || target.Scheme == "data":
			case !strings.HasPrefix(address, c.site+"/"):
				c.t.Errorf("%s leads out of the site, to %s", answer.from, target)
			case !posts:
				c.crawl(address)
			}
		}
	}
}

// reached checks that the crawl came to an address with each of some parts.
func (c *crawler) reached(parts ...string) {
	c.t.Helper()
	for _, part := range parts {
		if !slices.ContainsFunc(c.found, func(address string) bool { return strings.Contains(address, part) }) {
			c.t.Errorf("none of %d addresses has %q", len(c.found), part)
		}
	}
}
